//! Turns the SDK's errors into one sentence that says what to do.

use aws_sdk_dynamodb::error::{BuildError, ProvideErrorMetadata, SdkError};

use super::table::Table;
use crate::store::StoreError;

const UNREACHABLE: &str = "so check the network, AWS_REGION and AWS_ENDPOINT_URL";

/// The service's name for an error; empty if the service did not answer.
pub fn code<E: ProvideErrorMetadata>(error: &SdkError<E>) -> &str {
    error.code().unwrap_or_default()
}

pub fn is_throttling(code: &str) -> bool {
    matches!(
        code,
        "ProvisionedThroughputExceededException" | "ThrottlingException" | "RequestLimitExceeded"
    )
}

pub fn no_region() -> StoreError {
    StoreError::Unavailable("no AWS region is set, so set AWS_REGION, such as eu-west-1".into())
}

pub fn no_credentials() -> StoreError {
    StoreError::Unavailable(
        "no AWS credentials were found, so set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, \
         or AWS_PROFILE"
            .into(),
    )
}

impl Table {
    pub fn explain<E: ProvideErrorMetadata>(&self, error: &SdkError<E>) -> StoreError {
        let name = &self.name;
        StoreError::Unavailable(match (error, code(error)) {
            (SdkError::TimeoutError(_), _) => {
                format!("DynamoDB did not answer in time, {UNREACHABLE}")
            }
            (SdkError::DispatchFailure(_) | SdkError::ConstructionFailure(_), _) => {
                format!("DynamoDB cannot be reached, {UNREACHABLE}")
            }
            (_, "") => {
                format!("the reply did not come from DynamoDB or was cut off, {UNREACHABLE}")
            }
            (_, "ResourceNotFoundException") => return self.missing(),
            (_, code) if is_throttling(code) => return self.busy(),
            (_, "AccessDeniedException") => format!(
                "access to the DynamoDB table {name} was denied, so give these AWS credentials \
                 the permissions listed in docs/deploying.md"
            ),
            (
                _,
                "UnrecognizedClientException"
                | "InvalidSignatureException"
                | "IncompleteSignatureException"
                | "MissingAuthenticationTokenException"
                | "ExpiredTokenException",
            ) => "AWS did not accept the credentials, so check AWS_ACCESS_KEY_ID, \
                  AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN and this machine's clock"
                .into(),
            (_, code) => return self.refused(code, error.message()),
        })
    }

    pub fn missing(&self) -> StoreError {
        StoreError::Unavailable(format!(
            "the DynamoDB table {0} does not exist, so run \
             `quizhall seed --store dynamodb --table {0}`",
            self.name
        ))
    }

    pub fn busy(&self) -> StoreError {
        StoreError::Unavailable(format!(
            "the DynamoDB table {} is too busy, so try again or raise its capacity",
            self.name
        ))
    }

    pub fn refused(&self, code: &str, message: Option<&str>) -> StoreError {
        StoreError::Unavailable(format!(
            "DynamoDB refused a request for the table {} ({code}: {})",
            self.name,
            message.unwrap_or("no reason given").trim_end_matches('.')
        ))
    }
}

impl From<BuildError> for StoreError {
    fn from(error: BuildError) -> Self {
        Self::Unavailable(format!("a DynamoDB request is incomplete ({error})"))
    }
}
